import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button, Dialog, Heading, ModalOverlay, Modal as Window } from "react-aria-components";
import { useCloseOnBack } from "../hooks/use-close-on-back.ts";

interface ModalProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** The frame of a dialog: its backdrop, title and Close button. */
export function Modal({ title, isWide, children, onClose }: ModalProps): ReactElement {
  useCloseOnBack(onClose);
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Window className={`modal island ${isWide ? "wide" : ""}`}>
        <Dialog className="dialog">
          <div className="dialog-top">
            <Heading slot="title">{title}</Heading>
            <Button className="button" slot="close" aria-label="Close">
              <X />
            </Button>
          </div>
          {children}
        </Dialog>
      </Window>
    </ModalOverlay>
  );
}
