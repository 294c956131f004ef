# The frame round the pages: the menu, the theme's own words, and the licences.
description: Learn {games} by playing, one small lesson at a time.
and: and
home: Home
learn: Learn {game}
rules: The rules of {game}
examples: Worked examples
teachers: For teachers
ruling: How we play it here
to_dark: Switch to dark
to_light: Switch to light
licences: Licences
licences_intro: This site is built from the free software below. Each part comes with its own notice, in English.
source: Source code
# What search knows of the language. Commas part words or phrases, and semicolons part groups.
# A * is any rank or number.
search:
  pointer: See the results in English
  # Taken off a word, so that "burned" finds "burns".
  endings: s, es, e, ed, ing, ings
  # They count for little, and a game's name with only these finds its rules.
  fillers: >-
    a, an, the, i, you, u, we, me, my, your, our, it, its, they, he, she, is, are, am, be, was, do,
    does, did, can, could, may, should, will, would, have, has, got, get, to, of, on, onto, in, at,
    for, with, and, or, if, that, this, there, then, than, what, whats, how, when, go, goes, play,
    put, lay, card, game, rules, instructions, allowed, ok, okay, please, about, mean, happen, top,
    his, her, them, their, us, im, so, but, just, still, some, from, by, as, use, need, must, able,
    someone, somebody, brother, sister, mum, mom, dad, cheating
  ranks: >-
    2, two, deuce; 3, three; 4, four; 5, five; 6, six; 7, seven; 8, eight; 9, nine; 10, ten;
    jack, j, knave; queen, q; king, k; ace
  # What a rank on its like stands for.
  same: same, equal, identical, matching, alike
  synonyms: >-
    play, put down, lay down;
    rank, number, value;
    suit, colour, color;
    begin, start, go first, goes first, play first;
    finish, end, go out, goes out, going out, last card, final card;
    win, won, winner;
    stuck, can't go, can't play, cannot go, cannot play, can't move, nothing fits;
    nobody, no one, noone, neither, both;
    several, multiple, pair, doubles, two cards, three cards, two *, three *, more than one;
    at once, together, at the same time, at a time, in one go;
    four of a kind, four of the same, four the same, four in a row, four *, quads;
    special, magic, wild, power, wildcard;
    hidden, blind, secret, face down, facedown, upside down, mystery, bottom, unseen;
    face up, faceup, open, table cards, visible;
    see-through, see thru, invisible, transparent, glass, ghost;
    burn, bomb, blow up, explode;
    skip, miss a turn, miss a go, lose a turn;
    reverse, change direction, backwards, other way;
    lower, smaller, below, under;
    higher, bigger, above, beat;
    stock, draw pile, pick up pile;
    reserve, side pile, spare;
    take, pick up, pickup, grab;
    run out, ran out, empty, no cards left, no more cards, none left;
    space, gap, empty place, empty spot;
    on purpose, deliberately, by choice, want to, even if;
    again, another go, another turn, extra turn;
    shout, say, yell, call, scream;
    slap, smack, hit, snap;
    deal, set up, setup, lay out, set out, layout, start with, hand out, give out;
    shuffle, mix, reshuffle;
    points, score;
    swap, switch, exchange, trade;
    choose, decide;
    move, shift;
    turn over, flip, flip over;
    chance, gamble, risk, luck;
    tie, tied, dead heat;
    lose, lost, loser;
    draw, drew, drawn;
    pile, heap;
    deck, pack;
    advice, tips, tricks, strategy, tactics, better;
    computer, bot, robot;
    projector, whiteboard, smartboard, big screen;
    assignment, homework;
    player, people, person, friends, kids, * players, of us;
    different, difference, versus, vs;
    print, printable, printout, print out, pdf;
    worksheet, work sheet, exercise, answer key, answer sheet;
    teacher, school, classroom;
    practice, practise, train;
    offline, no internet, without internet, wifi;
    house rules, variant, variation, own rules
