import { PencilRuler } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "react-aria-components";
import { addressOf } from "../address.ts";
import { LISTED_CAMPAIGN, type Listed } from "../packs/packs.ts";
import { titleOf } from "../parts/rich-text.tsx";
import { Stars } from "../parts/stars.tsx";
import { usePuzzleBench } from "../puzzle-bench.ts";
import { LevelPicture } from "./level-picture.tsx";

/** A pack may have thousands. */
const LEVELS_AT_A_TIME = 60;

function LevelCard({ listed, index }: { listed: Listed; index: number }): ReactElement {
  const { progress } = usePuzzleBench();
  const level = listed.pack.levels[index];
  const standing = progress.of(level);
  const [par, best] = [level.par ?? standing?.par?.cells, standing?.best?.cells];
  const place = { pack: listed.id, index };
  const title = titleOf(level);
  const notes = [
    best === undefined && standing?.attempt.length && "Begun",
    best !== undefined && best !== par && `Best ${best}`,
    par !== undefined && `Par ${par}`,
  ];
  return (
    <li className="level-card">
      <a href={addressOf(place)}>
        <LevelPicture level={level} />
        <span className="card-title">
          <span className="quiet">{index + 1}</span> {title}
        </span>
        <span className="card-score">
          <Stars count={progress.starsIn(level)} />
          <span className="quiet">{notes.filter(Boolean).join(" · ")}</span>
        </span>
      </a>
      {listed !== LISTED_CAMPAIGN && (
        <a
          className="button card-edit"
          href={addressOf({ ...place, isEditing: true })}
          aria-label={`Edit ${title}`}
        >
          <PencilRuler />
        </a>
      )}
    </li>
  );
}

/** A pack's levels, under their chapters' names. */
export function LevelGrid({ listed }: { readonly listed: Listed }): ReactElement {
  const [most, setMost] = useState(LEVELS_AT_A_TIME);
  const { levels } = listed.pack;
  const chapters: number[][] = [];
  for (const [index, { chapter }] of levels.slice(0, most).entries()) {
    if (index === 0 || chapter !== levels[index - 1].chapter) chapters.push([]);
    chapters.at(-1)?.push(index);
  }
  return (
    <>
      <div className="chapters" data-many={chapters.length > 1}>
        {chapters.map((indices) => (
          <div key={indices[0]} className="stack">
            {levels[indices[0]].chapter && <h3>{levels[indices[0]].chapter}</h3>}
            <ul className="level-cards">
              {indices.map((index) => (
                <LevelCard key={index} listed={listed} index={index} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      {levels.length > most && (
        <Button className="button outlined" onPress={() => setMost(most + LEVELS_AT_A_TIME)}>
          Show more levels
        </Button>
      )}
    </>
  );
}
