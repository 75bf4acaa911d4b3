"use client";
import Link from "next/link";
import { useDeferredValue, useEffect, useState } from "react";

export default function Search({ teas }) {
  const [text, setText] = useState("");
  const query = useDeferredValue(text);
  useEffect(() => console.log("search is live"), []);
  return (
    <>
      <input id="search" value={text} onChange={(event) => setText(event.target.value)} />
      <ul>
        {teas
          .filter((tea) => tea.slug.includes(query))
          .map((tea) => (
            <li key={tea.slug}>
              <Link href={`/tea/${tea.slug}`}>{tea.name}</Link>
            </li>
          ))}
      </ul>
    </>
  );
}
