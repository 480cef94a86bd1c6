_id: nee92bc41c69005d
name: Inferno of Change
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: infernoOfChange
  difficulty: 4
  targets: self
  range: { base: 0, step: 0 }
  area:
    shape: teardrop
    size: { base: 20, step: 10 }
    width: 7
    wallsShelter: true
    wounds: true
    hits: { base: 3, step: 1 }
    tsm: { base: 1, step: -1 }
  effect: figures
  instruction: "Each unit under the template is hit, whatever its cover."
  description: "Chaos (Tzeentch). Warp fire pours from the magus. Physical."
