import { useState } from "react";
import { createRoot } from "react-dom/client";

const TOWNS = ["Leeds", "Lyon", "Porto", "Graz", "Turku", "Ghent", "Split"];

/** Each round has the same parcels, with other weights and in another order. */
export const parcels = (count, round) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    town: TOWNS[id % 7],
    name: `Parcel ${(id * 2654435761).toString(36)}`,
    grams: (id * 7919 + round * id * 613) % 5000,
  })).sort((a, b) => a.grams - b.grams);

/** A page that renders a component with the number of clicks so far. */
export const reactPage = (Page) => (element) => {
  let step;
  function App() {
    const [round, setRound] = useState(0);
    step = setRound;
    return <Page round={round} />;
  }
  createRoot(element).render(<App />);
  return (round) => step(round);
};
