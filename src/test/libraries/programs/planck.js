// Loads planck/dist/planck.min.js
report(() => {
  const world = new planck.World({ gravity: { x: 0, y: -10 } });
  world.createBody().createFixture(new planck.Edge({ x: -80, y: 0 }, { x: 80, y: 0 }));
  const boxes = times(100, (index) => {
    const position = { x: (index % 10) * 1.5 + below(10) / 100, y: 0.6 + Math.floor(index / 10) * 1.1 };
    const box = world.createDynamicBody(position);
    box.createFixture(new planck.Box(0.5, 0.5), { density: 1, friction: 0.5 });
    return box;
  });
  times(200, () => world.step(1 / 60, 8, 3));
  return boxes.map((box) => [box.getPosition().x.toFixed(2), box.getPosition().y.toFixed(2)]);
});
