class Shape {
  constructor() {
    if (new.target === Shape) throw new TypeError("Shape is abstract");
  }
  describe() {
    return `${this.constructor.name} of area ${this.area.toFixed(2)}`;
  }
}
class Circle extends Shape {
  constructor(radius) { super(); this.radius = radius; }
  get area() { return Math.PI * this.radius ** 2; }
}
class Rectangle extends Shape {
  constructor(width, height) { super(); Object.assign(this, { width, height }); }
  get area() { return this.width * this.height; }
}
class Square extends Rectangle {
  static sides = 4;
  constructor(side) { super(side, side); }
  describe() { return super.describe() + " (regular)"; }
}
const shapes = [new Circle(1.5), new Rectangle(2, 3), new Square(4)];
console.log(shapes, Square);
console.group("Shapes");
shapes.forEach((shape) => console.log(shape.describe()));
console.log({ shapes });
console.groupEnd();
try { new Shape(); } catch ({ name, message }) { console.log(name, message); }
