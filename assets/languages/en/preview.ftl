### The preview, which shows everything that a mod can change.

preview-back = Back
preview-loop = Loop all
preview-game = Game
preview-arcade = The arcade
preview-sprite-page = Page of sprites
preview-sprites = Sprites { $page }/{ $pages }
preview-effect = Sound effect
preview-effects = Effects
preview-piece = Piece
preview-whole-level = A whole level
