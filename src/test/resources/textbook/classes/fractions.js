const gcd = (a, b) => (b ? gcd(b, a % b) : a);
class Fraction {
  constructor(top, bottom) {
    const common = gcd(top, bottom);
    this.top = top / common;
    this.bottom = bottom / common;
  }
  plus({ top, bottom }) {
    return new Fraction(this.top * bottom + top * this.bottom, this.bottom * bottom);
  }
  valueOf() {
    return this.top / this.bottom;
  }
  toJSON() {
    return this.top + "/" + this.bottom;
  }
}
let sum = new Fraction(0, 1);
let n = 0;
while (sum < 3.5) sum = sum.plus(new Fraction(1, ++n));
console.log(n, sum, +sum, JSON.stringify({ sum }));
