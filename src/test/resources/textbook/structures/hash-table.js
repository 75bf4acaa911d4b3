class HashTable {
  constructor(size) {
    this.slots = new Array(size);
  }
  slotOf(key) {
    let hash = 0;
    for (let i = 0; i < key.length; i++) hash = (hash * 31 + key.charCodeAt(i)) | 0;
    let slot = Math.abs(hash) % this.slots.length;
    while (this.slots[slot] && this.slots[slot][0] !== key) slot = (slot + 1) % this.slots.length;
    return slot;
  }
  set(key, value) {
    this.slots[this.slotOf(key)] = [key, value];
  }
  get(key) {
    return this.slots[this.slotOf(key)]?.[1];
  }
}
const table = new HashTable(17);
["hydrogen", "helium", "lithium", "beryllium", "boron", "carbon", "rutherfordium"].forEach((name, i) => table.set(name, i + 1));
console.log(table);
console.log(table.get("boron"), table.get("gold"));
