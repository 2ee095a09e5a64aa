import { describe, expect, it } from 'vitest';
import { given } from './given.js';

const add = (id: string) => ({ type: 'character.add', id, name: id });
const story = given(add('ada'), add('bo'), { type: 'character.remove', character: 'bo' });

describe('a path that is expected to be absent', () => {
  it.for([
    ['an optional field', 'characters.ada.group'],
    ['something that was there and has gone', 'characters.bo'],
    ['a part of something that has gone', 'characters.bo.wounds'],
  ])('may be %s', ([, path]) => {
    expect(() => story.expect({ [path]: undefined })).not.toThrow();
  });

  it.for([
    ['its first key', 'charactres.bo'],
    ['an id on the way', 'characters.adda.group'],
    ['its last field', 'characters.ada.gruop'],
    ['its last id', 'characters.boo'],
    ['a field of something that has gone', 'characters.bo.wonds'],
    ['a key below a number', 'characters.ada.wounds.left'],
  ])('fails on a slip in %s', ([, path]) => {
    expect(() => story.expect({ [path]: undefined })).toThrow(`${path} is not an optional field`);
  });

  it('fails when something is there', () => {
    expect(() => story.expect({ 'characters.ada.wounds': undefined })).toThrow('to be undefined');
  });
});
