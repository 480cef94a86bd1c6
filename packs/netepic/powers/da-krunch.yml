_id: nea5c0cf3ef6445e
name: Da Krunch
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: daKrunch
  difficulty: 5
  targets: any
  range: { base: 50, step: 10 }
  sight: true
  area:
    shape: template
    size: { base: 6, step: 2 }
    hitsOn: 3
    wounds: true
    hits: { base: 3, step: 1 }
    tsm: { base: -4, step: 0 }
  effect: figures
  instruction: "Each unit under the template is hit on 3+."
  description: Ork Warpheads. A huge green foot comes down from the sky.
