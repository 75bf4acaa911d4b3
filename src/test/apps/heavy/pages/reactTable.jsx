import { parcels, reactPage } from "../shared.jsx";

const Row = ({ parcel }) => (
  <tr className={parcel.grams > 2500 ? "heavy" : "light"}>
    <td>{parcel.name}</td>
    <td>{parcel.town}</td>
    <td>{parcel.grams} g</td>
  </tr>
);

export default reactPage(({ round }) => (
  <table>
    <tbody>{parcels(700, round).map((parcel) => <Row key={parcel.id} parcel={parcel} />)}</tbody>
  </table>
));
