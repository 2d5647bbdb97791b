import type { ReactElement } from "react";
import { Label, Slider, SliderThumb, SliderTrack } from "react-aria-components";

interface StepSliderProps {
  readonly label: string;
  readonly className: string;
  /** A whole number from 0 to `last`. */
  readonly value: number;
  readonly last: number;
  /** What the value means. */
  readonly wording: string;
  readonly isDisabled?: boolean;
  onChange(value: number): void;
}

export function StepSlider(props: StepSliderProps): ReactElement {
  const { value, last, wording } = props;
  return (
    <Slider
      className={`slider ${props.className}`}
      value={value}
      maxValue={last}
      isDisabled={props.isDisabled}
      onChange={props.onChange}
    >
      <Label>{props.label}</Label>
      <span className="slider-value">{wording}</span>
      <SliderTrack className="slider-track">
        <div className="slider-fill" style={{ width: `${(100 * value) / last}%` }} />
        {/* React Aria can only announce the stop's number, so its wording is set over that. */}
        <SliderThumb
          className="slider-thumb"
          ref={(thumb) => thumb?.querySelector("input")?.setAttribute("aria-valuetext", wording)}
        />
      </SliderTrack>
    </Slider>
  );
}
