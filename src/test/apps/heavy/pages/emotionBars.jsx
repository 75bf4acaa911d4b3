import styled from "@emotion/styled";
import { parcels, reactPage } from "../shared.jsx";

const Bar = styled.div(({ grams }) => ({ width: grams / 8, background: "#9cf", margin: 1, "&:hover": { opacity: 0.5 } }));

export default reactPage(({ round }) =>
  parcels(300, round).map(({ id, grams, town }) => <Bar key={id} grams={grams}>{town}</Bar>),
);
