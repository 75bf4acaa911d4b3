// Loads matter-js/build/matter.min.js
report(() => {
  const { Bodies, Composite, Engine } = Matter;
  const engine = Engine.create();
  const boxes = times(200, (index) =>
    Bodies.rectangle(40 + (index % 20) * 36 + below(6), 540 - 36 * Math.floor(index / 20), 30, 30),
  );
  Composite.add(engine.world, [Bodies.rectangle(400, 600, 2000, 60, { isStatic: true }), ...boxes]);
  times(360, () => Engine.update(engine, 1000 / 60));
  return boxes.map(({ position }) => [Math.round(position.x), Math.round(position.y)]);
});
