// Passes on the corners of the patches to repaint.

layout(location = 0) in vec2 corner;  // In pixels from the top left of the view.
uniform vec2 view_size;

void main() {
    gl_Position = vec4(corner / view_size * 2.0 - 1.0, 0.0, 1.0);
}
