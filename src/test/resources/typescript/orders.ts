enum Stage { Placed, Paid, Shipped }
type Listener<T> = (value: T) => void;
interface Order {
  readonly id: number;
  items: Array<{ name: string; cents: number }>;
  stage: Stage;
  note?: string;
}

class Emitter<T> {
  private listeners: Listener<T>[] = [];
  constructor(public readonly name: string) {}
  on(listener: Listener<T>): () => void {
    this.listeners.push(listener);
    return () => { this.listeners = this.listeners.filter((other) => other !== listener); };
  }
  emit(value: T): void {
    for (const listener of this.listeners) queueMicrotask(() => listener(value));
  }
}

const sleep = (ms: number): Promise<void> => new Promise<void>((resolve) => setTimeout(resolve, ms));
const changes = new Emitter<Order>("changes");
const orders = new Map<number, Order>();

function total({ items }: Pick<Order, "items">): number {
  return items.reduce((sum: number, item) => sum + item.cents, 0);
}

async function advance(id: number, stage: Stage, delayMs = 10): Promise<Order> {
  await sleep(delayMs);
  const order = orders.get(id)!;
  order.stage = stage;
  changes.emit({ ...order } as Order);
  return order;
}

async function main(): Promise<void> {
  const stop = changes.on((order: Order) => console.log(order.id, Stage[order.stage]));
  for (const id of [1, 2] as const) {
    orders.set(id, { id, items: [{ name: "tea", cents: 250 * id }], stage: Stage.Placed });
  }
  await Promise.all([advance(1, Stage.Paid, 20), advance(2, Stage.Paid)]);
  const shipped: Order = await advance(1, Stage.Shipped);
  stop();
  console.log("total", total(shipped));
}

main().catch((error: unknown) => console.error(error));
console.log("started");
