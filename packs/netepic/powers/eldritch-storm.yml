_id: ne0b57788cee9c97
name: Eldritch Storm
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: eldritchStorm
  difficulty: 3
  targets: any
  range: { base: 50, step: 10 }
  sight: true
  area:
    shape: template
    size: { base: 6, step: 2 }
    throws: true
    lasts: true
    stops: sight
  effect: figures
  instruction: "Those under the template are thrown to its rim, and do nothing this turn. Nobody sees through it until the End Phase."
  description: Eldar Warlocks. A whirlwind of warp energy rises at a point in sight.
