var doors = new Array(101);
for (var pass = 1; pass <= 100; pass++) {
  for (var door = pass; door <= 100; door += pass) doors[door] = !doors[door];
}
console.log(doors.slice(0, 20));
var openDoors = [];
doors.forEach(function (isOpen, number) {
  if (isOpen) openDoors.push(number);
});
console.log("Open doors: %s", openDoors);
