import { parcels, reactPage } from "../shared.jsx";

const Card = ({ name, town, grams }) => (
  <article style={{ display: "flex", gap: 8, padding: 4, border: "1px solid #ccc" }}>
    <b>{name}</b>
    <a href={`#${town}`}>{town}</a>
    <button type="button">Weigh {grams}</button>
  </article>
);

export default reactPage(({ round }) => (
  <div key={round}>{parcels(round ? 500 : 5, round).map((parcel) => <Card key={parcel.id} {...parcel} />)}</div>
));
