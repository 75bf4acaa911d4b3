import Image from "next/image";
import { teas } from "../../teas";
import Basket from "./basket";

export const generateStaticParams = () => teas.map(({ slug }) => ({ slug }));

async function teaOf(params) {
  const { slug } = await params;
  return teas.find((tea) => tea.slug === slug);
}

export const generateMetadata = async ({ params }) => ({ title: (await teaOf(params)).name });

export default async function Tea({ params }) {
  const tea = await teaOf(params);
  return (
    <article>
      <h1>{tea.name}</h1>
      <Image src="/leaf.svg" alt="" width={48} height={48} />
      <Basket price={tea.price} />
    </article>
  );
}
