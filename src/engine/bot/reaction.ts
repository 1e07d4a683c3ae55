/**
 * Eyes with a reaction time. Hand it what is to be seen, once a tick, and it hands back what was to be seen
 * so many ticks ago: undefined until then.
 */
export function delayed<Sight>(ticks: number): (now: Sight) => Sight | undefined {
  const onTheWay: Sight[] = [];

  return (now: Sight): Sight | undefined => {
    onTheWay.push(now);
    return onTheWay.length > ticks ? onTheWay.shift() : undefined;
  };
}
