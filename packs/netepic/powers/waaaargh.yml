_id: ne6cc88df24e6846
name: "Waaaargh!"
type: netepicPower
img: systems/psionics/assets/netepic/status/empowered.svg
system:
  key: waaaargh
  difficulty: 4
  targets: self
  range: { base: 15, step: 5 }
  area:
    shape: around
    catches: orkInfantry
  effect: status
  status: empowered
  figures:
    - { label: Melee D6s, base: 1, step: 1 }
  instruction: "Ork infantry in range gain these melee dice, ignore morale and shoot at −1."
  description: Ork Warpheads. The boyz are whipped into a frenzy.
