import Search from "./search";
import { teas } from "./teas";

export default function Home() {
  return (
    <>
      <h1>Our teas</h1>
      <Search teas={teas} />
    </>
  );
}
