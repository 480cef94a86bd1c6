_id: ne21054f57b8c71d
name: Fangs of Fenris
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: fangsOfFenris
  difficulty: 3
  targets: enemy
  range: { base: 25, step: 10 }
  sight: true
  effect: figures
  figures:
    - { label: CAF, base: 5, step: 1 }
  instruction: "Unless it makes a Psychic Save, the target in sight fights one round of melee against this CAF."
  description: Space Marines (Rune Priest). Phantom wolves set upon one foe.
