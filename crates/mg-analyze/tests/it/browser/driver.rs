//! What a test does with a page, in any browser.

use std::path::Path;

use serde_json::{Value, json};

/// A place in the window, in pixels.
pub(super) type Point = (f64, f64);

pub(super) trait Browser {
    fn open(&mut self, file: &Path, fragment: &str);
    fn eval(&mut self, expression: &str) -> Value;
    /// `action` is `Moved`, `Pressed` or `Released`.
    fn mouse(&mut self, action: &str, point: Point);
    fn press(&mut self, key: &str);
    fn type_text(&mut self, text: &str);

    /// An expression's value for each element `e` that matches and can be seen.
    fn each<T: serde::de::DeserializeOwned>(&mut self, selector: &str, value: &str) -> Vec<T> {
        let matches = format!("[...document.querySelectorAll({})]", json!(selector));
        let values = format!("{matches}.filter(e => e.checkVisibility()).map(e => {value})");
        serde_json::from_value(self.eval(&values)).unwrap()
    }

    fn texts(&mut self, selector: &str) -> Vec<String> {
        self.each(selector, "e.textContent")
    }

    fn number(&mut self, expression: &str) -> f64 {
        self.eval(expression).as_f64().expect(expression)
    }

    /// Scrolls to the first element that matches and is not covered, and gives a point on it.
    fn point_on(&mut self, selector: &str) -> Point {
        let find = "(selector) => {
            for (const element of document.querySelectorAll(selector)) {
                element.scrollIntoView({block: 'center'});
                const box = element.getBoundingClientRect();
                for (const part of [0.5, 0.25, 0.75, 0.05, 0.95]) {
                    const point = [box.x + box.width * part, box.y + box.height / 2].map(Math.floor);
                    if (element.contains(document.elementFromPoint(...point))) return point;
                }
            }
        }";
        let point = self.eval(&format!("({find})({})", json!(selector)));
        serde_json::from_value(point).expect(selector)
    }

    fn hover(&mut self, selector: &str) -> Point {
        let point = self.point_on(selector);
        self.mouse("Moved", point);
        point
    }

    fn click(&mut self, selector: &str) {
        let point = self.hover(selector);
        self.mouse("Pressed", point);
        self.mouse("Released", point);
    }

    fn search(&mut self, words: &str) {
        self.press("/");
        self.type_text(words);
    }

    /// Goes back, and waits until the page has drawn itself again.
    fn back(&mut self) {
        self.eval(
            "new Promise(done => {
                addEventListener('popstate', () => setTimeout(() => requestAnimationFrame(() => done(0))));
                history.back();
            })",
        );
    }

    /// The first second that the timeline shows, and how many it shows.
    fn view(&mut self) -> (f64, f64) {
        let view = "document.querySelector('.lane svg').viewBox.baseVal";
        (self.number(&format!("{view}.x")), self.number(&format!("{view}.width")))
    }
}
