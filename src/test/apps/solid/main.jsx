import { createEffect, createMemo, createResource, createSignal, For, Show, Suspense } from "solid-js";
import { createStore } from "solid-js/store";
import { Portal, render } from "solid-js/web";

const KINDS = ["bolt", "nut", "washer", "screw"];
const quote = (part) => new Promise((resolve) => setTimeout(resolve, 40, part.name.length * 3));

function App() {
  const [parts, setParts] = createStore(
    Array.from({ length: 200 }, (_, id) => ({ id, name: `${KINDS[id % 4]} M${id}`, count: (id * 7) % 23 })),
  );
  const [query, setQuery] = createSignal("");
  const [chosen, choose] = createSignal();
  const [price] = createResource(chosen, quote);
  const shown = createMemo(() => parts.filter((part) => part.name.includes(query())).sort((a, b) => a.count - b.count));
  createEffect(() => console.log(`${shown().length} parts, from ${shown()[0]?.name}`));
  const order = () => setParts(chosen().id, "count", (count) => count + 50);

  return (
    <>
      <input id="filter" value={query()} onInput={(event) => setQuery(event.currentTarget.value)} />
      <table>
        <tbody>
          <For each={shown()}>
            {(part) => (
              <tr classList={{ low: part.count < 5 }} onClick={[choose, part]}>
                <td>{part.name}</td>
                <td style={{ "text-align": "right" }}>{part.count}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={chosen()}>
        <Portal>
          <aside style={{ position: "fixed", top: "8px", right: "8px" }}>
            <Suspense fallback="Asking">
              <button id="order" onClick={order}>
                Order 50 for {price()}
              </button>
            </Suspense>
          </aside>
        </Portal>
      </Show>
    </>
  );
}

render(App, document.querySelector("#app"));
