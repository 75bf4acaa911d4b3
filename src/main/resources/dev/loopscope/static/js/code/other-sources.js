/** @import {Result, Scenario} from "../types.js" */

/** @param {string} address */
const pathOf = (address) => address.replace(/^(\w+:\/\/[^/]*)?\/?/, "");

/**
 * Finds code that a result points to and that is no file: a blob's, a mocked answer's, or an original in a source map.
 * @param {Scenario} scenario @param {Result} result @returns {(name: string) => string | undefined}
 */
export function otherSources({ network }, { trace }) {
  const known = new Map(Object.entries(trace.sources ?? {}));
  return (name) => {
    const mocked = Object.entries(network ?? {}).find(([address]) => pathOf(address) === pathOf(name))?.[1].body;
    return known.get(name) ?? (typeof mocked === "string" ? mocked : undefined);
  };
}
