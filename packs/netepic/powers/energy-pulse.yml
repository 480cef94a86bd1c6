_id: nebba38b8043eecf
name: Energy Pulse
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: energyPulse
  difficulty: 4
  targets: any
  range: { base: 100, step: 25 }
  sight: true
  area:
    shape: strip
    size: { base: 12, step: 0 }
    width: 3
    wallsShelter: true
    wounds: true
    hits: { base: 3, step: 1 }
    tsm: { base: -4, step: 0 }
  effect: figures
  figures:
    - { label: D6s of wounds, base: 1, step: 1 }
  instruction: "Each unit under the template is hit. A model that has wounds loses these for each failed save."
  description: Tyranid Dominatrix. The Hive Mind strikes along a narrow front. Physical.
