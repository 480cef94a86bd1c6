label: Necromunda kit
type: Item
