//! The photo that the board is compared with.

use egui::{Color32, ColorImage, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, pos2};
use ninefold_draw::cell_rect;
use ninefold_ui::{Action, Flat, PhotoPane, View};

use super::Pen;
use super::paint::Scale;

/// A smaller photo shows only the cells round the one in question.
const LEAST_WHOLE: f32 = 170.0;
/// How much it is then enlarged: to three cells each way.
const CLOSE_UP: f32 = 3.0;

/// Only the latest is kept.
fn texture(ui: &Ui, flat: &Flat) -> Option<TextureHandle> {
    let id = egui::Id::unique("photo");
    let kept = ui.data(|data| data.get_temp::<(Flat, TextureHandle)>(id));
    if let Some((_, texture)) = kept.filter(|(kept, _)| kept == flat) {
        return Some(texture);
    }
    let photo = flat.photo()?;
    let image = ColorImage::from_rgb([photo.side(); 2], photo.pixels());
    let texture = ui.ctx().load_texture("photo", image, TextureOptions::LINEAR);
    ui.data_mut(|data| data.insert_temp(id, (flat.clone(), texture.clone())));
    Some(texture)
}

impl Pen {
    pub(super) fn photo(&mut self, ui: &Ui, view: &View, pane: &PhotoPane, frame: Rect) {
        let Some(texture) = texture(ui, &pane.flat) else { return };
        let mut room = frame;
        if let Some(focus) = pane.focus.filter(|_| frame.width() < LEAST_WHOLE) {
            let (centre, side) = (cell_rect(focus.0).centre(), pane.marks.bounds.width());
            let shift =
                |place: f32| (CLOSE_UP * place / side - 0.5).clamp(0.0, CLOSE_UP - 1.0) * frame.width();
            let corner = pos2(frame.left() - shift(centre.x), frame.top() - shift(centre.y));
            room = Rect::from_min_size(corner, frame.size() * CLOSE_UP);
        }
        let (scale, painter) = (Scale::fit(&pane.marks, room, ui.pixels_per_point()), ui.painter_at(frame));
        let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(texture.id(), scale.rect(pane.marks.bounds), all, Color32::WHITE);
        scale.paint(&painter, &pane.marks, &self.colors);

        let response = ui.interact(frame, ui.scope_id().with("photo"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, pane.name));
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let square =
                view.cells.iter().find(|square| scale.rect(cell_rect(square.spot.0)).contains(pointer));
            self.actions.extend(square.map(|square| Action::Press(square.spot)));
        }
    }
}
