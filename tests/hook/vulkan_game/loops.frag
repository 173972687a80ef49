#version 450
layout(push_constant) uniform Load { int loops; };
layout(location = 0) out vec4 colour;
void main()
{
    colour = gl_FragCoord;
    for (int i = 0; i < loops; ++i)
        colour = sin(colour * 1.1) + colour.yzwx;
}
