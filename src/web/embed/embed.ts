/* The script that gives any page the <life-loom> element. docs/embed.md is its manual. */
import { LifeLoomElement } from "./element.ts";

// A page may have the script once for each pattern that was pasted into it.
if (!customElements.get("life-loom")) customElements.define("life-loom", LifeLoomElement);
