/* exported layOut */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Places the picture, and any touch buttons beside or below it, whichever leaves it larger. They never cover it.
 * @param {number} width Of the safe area, in CSS pixels.
 * @param {number} height
 * @param {boolean} hasButtons
 * @returns {Record<string, Box>} By the ids of the elements.
 */
function layOut(width, height, hasButtons) {
  /** @type {(x: number, y: number, width: number, height: number) => Box} */
  const box = (x, y, width, height) => ({ x, y, width, height });
  /** @param {Box} room */
  const fitted = (room) => {
    const across = Math.max(4, Math.min(room.width, (room.height * 4) / 3));
    return box(room.x + (room.width - across) / 2, room.y + (room.height - across * 0.75) / 2, across, across * 0.75);
  };
  if (!hasButtons) return { picture: fitted(box(0, 0, width, height)) };

  // The buttons grow with a tablet, and never shrink below 44 pixels.
  const unit = Math.min(1.3, Math.max(1, Math.min(width, height) / 400));
  const gap = 8 * unit;
  const cross = 136 * unit;
  const round = 64 * unit;
  const flat = 44 * unit;
  const right = width - gap - round;
  /** @type {(x: number, y: number) => Box} */
  const pill = (x, y) => box(x, y, round, flat);

  // Where there is room, the thumbs rest a little above the bottom edge.
  const low = height - gap - Math.min(Math.max(0, height - 300 * unit) / 3, 96);
  const beside = {
    picture: fitted(box(cross + 2 * gap, 0, width - cross - round - 4 * gap, height)),
    menu: pill(gap, gap),
    bag: pill(2 * gap + round, gap),
    rewind: pill(gap, 2 * gap + flat),
    cross: box(gap, low - cross, cross, cross),
    run: pill(right, low - 2 * round - 3 * gap - flat),
    action: box(right, low - 2 * round - 1.5 * gap, round, round),
    fire: box(right, low - round, round, round),
  };

  const needed = cross + flat + 4 * gap;
  const top = height - needed - Math.min(Math.max(0, height - needed - width * 0.75) / 3, 96);
  const thumbs = top + flat + 3 * gap;
  const below = {
    picture: fitted(box(0, 0, width, top)),
    menu: pill(gap, top + gap),
    bag: pill(2 * gap + round, top + gap),
    rewind: pill(3 * gap + 2 * round, top + gap),
    run: pill(right, top + gap),
    cross: box(gap, thumbs, cross, cross),
    action: box(right, thumbs + gap, round, round),
    fire: box(right - round - gap, thumbs + cross - round - gap, round, round),
  };
  return below.picture.width > beside.picture.width ? below : beside;
}
