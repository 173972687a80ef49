#include "suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return stepscope::test::runSuite(argc, argv);
}
