#include "gpu_work.h"

#include <array>
#include <stdexcept>

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

namespace {

/// As old games do, it takes names without asking for them.
constexpr GLuint samplesQuery = 1;
constexpr GLuint ownBuffer = 1;

} // namespace

void drawHeavily(int loops)
{
    static const GLuint program = [] {
        const char* source = "uniform int loops; void main() { vec4 c = gl_FragCoord;"
                             "for (int i = 0; i < loops; ++i) c = sin(c * 1.1) + c.yzwx; gl_FragColor = c; }";
        return glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &source);
    }();
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "loops"), loops);
    static constexpr std::array corners{-1.F, -1.F, 3.F, -1.F, -1.F, 3.F};
    glVertexPointer(2, GL_FLOAT, 0, corners.data());
    glBeginQuery(GL_SAMPLES_PASSED, samplesQuery);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndQuery(GL_SAMPLES_PASSED);
    glUniform1i(glGetUniformLocation(program, "loops"), 1);
}

void waitForGpu(std::string_view call)
{
    GLuint result = 0;
    if (call == "finish") {
        glFinish();
    } else if (call == "read") {
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &result);
    } else if (call == "query") {
        glGetQueryObjectuiv(samplesQuery, GL_QUERY_RESULT, &result);
    } else if (call == "map") {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, ownBuffer);
        glBufferData(GL_PIXEL_PACK_BUFFER, sizeof(result), nullptr, GL_STREAM_READ);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, sizeof(result), GL_MAP_READ_BIT);
        glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    } else if (call == "fence") {
        GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
        glDeleteSync(fence);
    } else if (call == "poll") {
        GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
        for (GLint status = GL_UNSIGNALED; status != GL_SIGNALED;)
            glGetSynciv(fence, GL_SYNC_STATUS, 1, nullptr, &status);
        glDeleteSync(fence);
    }
}

void bePicky()
{
    constexpr GLuint pattern = 0x5A5A5A5A;
    static GLuint frame = 0;
    if (++frame == 1) {
        glBindBuffer(GL_COPY_READ_BUFFER, ownBuffer);
        glBufferData(GL_COPY_READ_BUFFER, sizeof(pattern), &pattern, GL_DYNAMIC_READ);
    } else {
        glEndQuery(GL_TIME_ELAPSED);
    }
    if (frame == 20) // well after a timer has first looked
        glBindBuffer(GL_QUERY_BUFFER, ownBuffer);
    glBeginQuery(GL_TIME_ELAPSED, frame); // it stays open over the present
    GLuint kept = 0;
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, sizeof(kept), &kept);

    glNewList(1, GL_COMPILE);
    glVertex2f(0, 0);
    glEndList();
    glNewList(2, GL_COMPILE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndList();
    glBegin(GL_POINTS);
    glCallList(1);
    glEnd();
    glCallList(2);
    if (glGetError() != GL_NO_ERROR || kept != pattern)
        throw std::runtime_error("the state has changed");
}
