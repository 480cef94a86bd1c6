/** A scene's templates in 13 or regions in 14, as a seat has them. Sizes are in pixels. */
export const areasOn = (seat, scene) =>
  seat.run((id) => {
    const scene = game.scenes.get(id);
    const pixels = scene.grid.size / scene.grid.distance;
    if (game.release.generation < 14) {
      return scene.templates.map(({ id, t, x, y, distance, direction, angle, hidden }) => ({
        id,
        type: t,
        x,
        y,
        radius: distance * pixels,
        direction,
        angle,
        gmOnly: hidden,
      }));
    }
    return scene.regions.map((region) => {
      const { name, shapes, visibility } = region.toObject();
      return { id: region.id, name, ...shapes[0], gmOnly: visibility !== CONST.REGION_VISIBILITY.ALWAYS };
    });
  }, scene);
