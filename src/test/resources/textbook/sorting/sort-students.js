const students = [
  { name: "Ada", grade: 91.5, year: 2 },
  { name: "Bo", grade: 78, year: 1 },
  { name: "Chidi", grade: 91.5, year: 1 },
  { name: "Dana", grade: 64, year: 3, repeating: true },
  { name: "Émile", grade: 78, year: 2 },
];
students.sort((a, b) => b.grade - a.grade || a.name.localeCompare(b.name));
console.table(students);
console.table(students, ["name"]);
console.log(Object.groupBy(students, (s) => "year " + s.year));
console.log([10, 9, 1, 100, 25].sort());
