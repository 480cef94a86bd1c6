_id: nef1c0ded3181f59
name: Promise of Slaanesh
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: promiseOfSlaanesh
  difficulty: 3
  targets: enemy
  range: { base: 50, step: 10 }
  sight: true
  area:
    shape: template
    size: { base: 6, step: 2 }
  effect: figures
  instruction: "Each stand under the template checks morale, and dies if it fails."
  description: Chaos (Slaanesh). Whispers lure warriors to their deaths. Ethereal.
