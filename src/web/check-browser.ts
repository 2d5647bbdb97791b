/* This runs before any other module, since in an old browser one of those may fail first. */
import { lackOfSupport } from "./support.ts";

const lack = lackOfSupport();
if (lack) {
  const message = document.body.appendChild(document.createElement("p"));
  message.className = "load-failure island";
  message.setAttribute("role", "alert");
  message.textContent = `${lack} Anything that you saved here is untouched.`;
  throw new Error(lack);
}
