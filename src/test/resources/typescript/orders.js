var Stage;
(function (Stage) {
    Stage[Stage["Placed"] = 0] = "Placed";
    Stage[Stage["Paid"] = 1] = "Paid";
    Stage[Stage["Shipped"] = 2] = "Shipped";
})(Stage || (Stage = {}));
class Emitter {
    name;
    listeners = [];
    constructor(name) {
        this.name = name;
    }
    on(listener) {
        this.listeners.push(listener);
        return () => { this.listeners = this.listeners.filter((other) => other !== listener); };
    }
    emit(value) {
        for (const listener of this.listeners)
            queueMicrotask(() => listener(value));
    }
}
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const changes = new Emitter("changes");
const orders = new Map();
function total({ items }) {
    return items.reduce((sum, item) => sum + item.cents, 0);
}
async function advance(id, stage, delayMs = 10) {
    await sleep(delayMs);
    const order = orders.get(id);
    order.stage = stage;
    changes.emit({ ...order });
    return order;
}
async function main() {
    const stop = changes.on((order) => console.log(order.id, Stage[order.stage]));
    for (const id of [1, 2]) {
        orders.set(id, { id, items: [{ name: "tea", cents: 250 * id }], stage: Stage.Placed });
    }
    await Promise.all([advance(1, Stage.Paid, 20), advance(2, Stage.Paid)]);
    const shipped = await advance(1, Stage.Shipped);
    stop();
    console.log("total", total(shipped));
}
main().catch((error) => console.error(error));
console.log("started");
