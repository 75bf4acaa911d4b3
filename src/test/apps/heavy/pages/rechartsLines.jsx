import { CartesianGrid, Line, LineChart, XAxis, YAxis } from "recharts";
import { parcels, reactPage } from "../shared.jsx";

export default reactPage(({ round }) => (
  <LineChart width={900} height={400} data={parcels(round ? 150 : 10, round)}>
    <CartesianGrid />
    <XAxis dataKey="id" />
    <YAxis />
    <Line dataKey="grams" isAnimationActive={false} />
  </LineChart>
));
