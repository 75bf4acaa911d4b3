enum Direction { Up, Down, Left = 10, Right }
enum Status {
  Idle = "idle", // a comment
  Busy = 'busy',
}
const enum Flag { None, Read = 1 << 0, Write = 1 << 1, All = Read | Write }
enum Mixed { A = -1, B, "c-d" = "x".length, default = .5, Mixed = 7, E = `t`, F = Direction.Left + 1, G, }
enum Direction { Back = Right + 1 }
enum Empty {}
declare enum Elsewhere { A }
declare const enum Inlined { A = 4 }
function local(n: number) {
  enum Direction { Only = 3 }
  { enum Inner { X } console.log(Inner); }
  { enum Inner { Y } console.log(Inner); }
  return Direction[n];
}
console.log(Direction, Status, Flag.All, Mixed, Empty, local(3), typeof Elsewhere, Inlined.A);
switch (Status.Busy as Status) {
  case Status.Idle: console.log("idle"); break;
  case (Status.Busy): console.log("busy");
}
