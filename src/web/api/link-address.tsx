/*
 * The base URL of links that are to be shared. Normally it is the page's own. If that works only on
 * this computer, as when a teacher's tab is on localhost, the server is asked for the addresses at
 * which others can reach it.
 */
import { type ReactElement, useEffect } from "react";
import { isLocalHostname } from "../../protocol/local-host.ts";
import { UNISOLATED_QUERY } from "../ui/browser/unisolated-query.ts";
import { CopyField } from "../ui/controls/copy-field.tsx";
import { SelectField } from "../ui/controls/fields.tsx";
import { Store, useStore } from "../ui/store.ts";
import { requestJson } from "./client.ts";

const IS_LOCAL = isLocalHostname(location.hostname);
const PAGE_ADDRESS = location.href.split("#")[0].replace(UNISOLATED_QUERY, "");
/** A link to a board needs no server, so it does not wait long for one. */
const MAX_WAIT_MILLISECONDS = 2000;

interface Addresses {
  /** Undefined until the server has answered. */
  readonly chosen?: string;
  /** The addresses that other computers can open, with the likeliest first. */
  readonly reachable: readonly string[];
  readonly hasServer?: boolean;
}

const addresses = new Store<Addresses>(
  IS_LOCAL ? { reachable: [] } : { chosen: PAGE_ADDRESS, reachable: [PAGE_ADDRESS] },
);
let userChoice: string | undefined;
let isAsking = false;

async function refresh(): Promise<void> {
  if (!IS_LOCAL || isAsking) return;
  isAsking = true;
  const signal = AbortSignal.timeout(MAX_WAIT_MILLISECONDS);
  const answer = await requestJson<{ addresses?: string[] }>("addresses", { signal }).catch(
    () => undefined,
  );
  isAsking = false;
  // A server that is slow or restarting is most likely where it was.
  const old = addresses.get();
  const reachable = answer?.addresses ?? old.reachable;
  const hasServer = old.hasServer || answer?.addresses !== undefined;
  const usable = [...reachable, PAGE_ADDRESS];
  const chosen = usable.find((each) => each === userChoice) ?? usable[0];
  addresses.set({ chosen, reachable, hasServer });
}

/**
 * The base URL for links, which is undefined until the server first answers. Each component that
 * mounts asks again, because the computer may have changed networks.
 */
export function useLinkAddress(): string | undefined {
  useEffect(() => void refresh(), []);
  return useStore(addresses).chosen;
}

/** A field from which to copy a link to `fragment`. Its parent must be a `.stack`. */
export function LinkField(props: {
  readonly label: string;
  readonly fragment: string | undefined;
  readonly isPrimary?: boolean;
}): ReactElement {
  const { fragment, ...rest } = props;
  const address = useLinkAddress();
  return <CopyField {...rest} text={address && fragment ? address + fragment : ""} />;
}

/** On localhost, offers a choice of address for links, or warns that they work only locally. */
export function LinkAddressChoice(): ReactElement | undefined {
  const state = useStore(addresses);
  const { chosen, reachable, hasServer } = state;
  if (!IS_LOCAL || !chosen) return undefined;
  if (reachable.length === 0) {
    return (
      <p className="quiet">
        Links to this address work only on this computer.
        {hasServer && (
          <>
            {" "}
            To let others in, connect to their network and start Lifeloom with{" "}
            <code style={{ whiteSpace: "nowrap" }}>--host 0.0.0.0</code>.
          </>
        )}
      </p>
    );
  }
  function choose(address: string): void {
    userChoice = address;
    addresses.set({ ...state, chosen: address });
  }
  const choices = [
    ...reachable.map((address) => [address, new URL(address).host] as const),
    [PAGE_ADDRESS, `${location.host}, on this computer only`] as const,
  ];
  return (
    <SelectField label="Address in links" value={chosen} choices={choices} onChange={choose} />
  );
}
