# Rammen rundt sidene: menyen, temaets egne ord og lisensene.
description: Lær {games} ved å spille, én liten leksjon om gangen.
and: og
home: Forside
learn: Lær {game}
rules: Reglene i {game}
examples: Eksempler
teachers: For lærere
ruling: Slik spiller vi her
to_dark: Bytt til mørkt
to_light: Bytt til lyst
licences: Lisenser
licences_intro: Dette nettstedet er bygd med den frie programvaren nedenfor. Hver del har sin egen lisenstekst, på engelsk.
source: Kildekode
