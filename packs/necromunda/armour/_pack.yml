label: Necromunda armour
type: Item
