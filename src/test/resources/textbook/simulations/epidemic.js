let [susceptible, infected, recovered] = [9990, 10, 0];
const weeks = [];
for (let day = 0; infected >= 1; day++) {
  const caught = (0.35 * susceptible * infected) / 10000;
  const healed = infected / 8;
  susceptible -= caught;
  infected += caught - healed;
  recovered += healed;
  if (day % 14 === 0) weeks.push({ day, infected: Math.round(infected), recovered: Math.round(recovered) });
}
console.log(weeks);
console.log("Never ill:", susceptible.toPrecision(5));
