"use client";
import { usePathname } from "next/navigation";
import { useEffect, useState } from "react";

const euros = new Intl.NumberFormat("en-US", { style: "currency", currency: "EUR" });

export default function Basket({ price }) {
  const [count, setCount] = useState(0);
  const path = usePathname();
  useEffect(() => console.log(`${count} of ${path}`), [count, path]);
  return (
    <button id="buy" onClick={() => setCount(count + 1)}>
      In the basket: {euros.format(count * price)}
    </button>
  );
}
