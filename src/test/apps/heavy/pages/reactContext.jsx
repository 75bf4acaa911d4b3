import { createContext, useCallback, useContext, useEffect, useMemo, useState } from "react";
import { parcels, reactPage } from "../shared.jsx";

const Chosen = createContext(0);
const ALL = parcels(2000, 0);

function Item({ parcel }) {
  const chosen = useContext(Chosen) === parcel.id;
  const [open, setOpen] = useState(false);
  const label = useMemo(() => parcel.name.toUpperCase(), [parcel]);
  const toggle = useCallback(() => setOpen(!open), [open]);
  useEffect(() => {});
  return <li onClick={toggle} style={{ color: chosen ? "red" : "black" }}>{label}</li>;
}

export default reactPage(({ round }) => (
  <Chosen value={round}>{ALL.map((parcel) => <Item key={parcel.id} parcel={parcel} />)}</Chosen>
));
