class ListNode {
  constructor(value, next = null) {
    this.value = value;
    this.next = next;
  }
}
class LinkedList {
  head = null;
  append(value) {
    if (!this.head) return void (this.head = new ListNode(value));
    let node = this.head;
    while (node.next) node = node.next;
    node.next = new ListNode(value);
  }
  reverse() {
    let previous = null;
    while (this.head) [this.head.next, previous, this.head] = [previous, this.head, this.head.next];
    this.head = previous;
  }
  *[Symbol.iterator]() {
    for (let node = this.head; node; node = node.next) yield node.value;
  }
}
const list = new LinkedList();
for (let i = 0; i < 25; i++) list.append(i % 5);
list.reverse();
console.log(list);
console.log([...list].join(" -> "));

const ring = new ListNode("a", new ListNode("b"));
ring.next.next = ring;
console.log(ring);
