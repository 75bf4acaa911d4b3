const ball = { height: 10, speed: 0, bounces: [] };
const DT = 0.01;
let time = 0;
do {
  ball.speed -= 9.81 * DT;
  ball.height += ball.speed * DT;
  if (ball.height < 0) {
    ball.height = 0;
    ball.speed *= -0.7;
    ball.bounces.push(+time.toFixed(2));
  }
  time += DT;
} while (ball.bounces.length < 8);
console.log(ball);
console.log({ time });
