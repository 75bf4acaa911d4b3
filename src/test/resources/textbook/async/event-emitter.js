const EventEmitter = require("events");

class Kettle extends EventEmitter {
  temperature = [20];
  heat() {
    if (++this.temperature[0] % 20 === 0) this.emit("reading", this.temperature);
    if (this.temperature[0] < 100) process.nextTick(() => this.heat());
    else this.emit("boiled");
  }
}
const kettle = new Kettle();
kettle.on("reading", ([degrees]) => console.log("%d°C", degrees));
kettle.once("boiled", () => setImmediate(() => console.log("Tea time", kettle.eventNames())));
Promise.resolve().then(() => console.log("A promise waits for the ticks"));
kettle.heat();
