/**
 * A reaction time. Call the result once a tick with what a bot perceives now, and it returns what it was given
 * so many ticks ago: undefined until then.
 */
export function delayed<Perception>(ticks: number): (now: Perception) => Perception | undefined {
  const onTheWay: Perception[] = [];

  return (now: Perception): Perception | undefined => {
    onTheWay.push(now);
    return onTheWay.length > ticks ? onTheWay.shift() : undefined;
  };
}
